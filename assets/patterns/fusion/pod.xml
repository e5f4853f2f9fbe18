<?xml version="1.0"?>
<!-- A seed that bursts into a ring on its way to you. The ball can wipe it out before it opens. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.4</speed>
      <bulletRef label="orb"/>
    </fire>
  </action>
  <bullet label="orb">
    <action>
      <changeSpeed>
        <speed>0.5</speed>
        <term>80</term>
      </changeSpeed>
      <wait>80</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.4</speed>
        <bullet label="petal"/>
      </fire>
      <repeat>
        <times>5+$rank*4</times>
        <action>
          <fire>
            <direction type="sequence">360/(6+$rank*4)</direction>
            <speed>1.4</speed>
            <bullet label="petal"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
