<?xml version="1.0"?>
<!-- Wings that spread, then fold down on both flanks. It is calm beneath the body. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2</times>
      <action>
        <actionRef label="wing">
          <param>1</param>
        </actionRef>
        <actionRef label="wing">
          <param>-1</param>
        </actionRef>
        <wait>45</wait>
      </action>
    </repeat>
  </action>
  <action label="wing">
    <fire>
      <direction type="absolute">180-$1*40</direction>
      <speed>1.3</speed>
      <bulletRef label="petal">
        <param>$1</param>
      </bulletRef>
    </fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">-$1*12</direction>
          <speed type="sequence">0.15</speed>
          <bulletRef label="petal">
            <param>$1</param>
          </bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="petal">
    <action>
      <wait>25</wait>
      <changeDirection>
        <direction type="relative">$1*55</direction>
        <term>60</term>
      </changeDirection>
      <changeSpeed>
        <speed>1.7</speed>
        <term>60</term>
      </changeSpeed>
    </action>
  </bullet>
</bulletml>
