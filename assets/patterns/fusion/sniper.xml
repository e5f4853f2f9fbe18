<?xml version="1.0"?>
<!-- A needle that hangs for a moment, takes aim and flies. Move when it starts to. It comes twice at a high rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1+$rank*1.6</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>0.5</speed>
          <bulletRef label="needle"/>
        </fire>
        <wait>18</wait>
      </action>
    </repeat>
  </action>
  <bullet label="needle">
    <action>
      <wait>30</wait>
      <changeDirection>
        <direction type="aim">0</direction>
        <term>6</term>
      </changeDirection>
      <wait>12</wait>
      <changeSpeed>
        <speed>2.9</speed>
        <term>25</term>
      </changeSpeed>
    </action>
  </bullet>
</bulletml>
