<?xml version="1.0"?>
<!-- Cut off one head and two grow: three necks fork, and fork again. The gaps stay wide near the floor. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">-36</direction>
      <speed>1.5</speed>
      <bulletRef label="orb"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">36</direction>
          <speed>1.5</speed>
          <bulletRef label="orb"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb">
    <action>
      <wait>45</wait>
      <fire>
        <direction type="relative">-13</direction>
        <speed>1.5</speed>
        <bulletRef label="round"/>
      </fire>
      <fire>
        <direction type="relative">13</direction>
        <speed>1.5</speed>
        <bulletRef label="round"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="round">
    <action>
      <wait>45</wait>
      <fire>
        <direction type="relative">-8</direction>
        <speed>1.6</speed>
        <bullet label="petal"/>
      </fire>
      <fire>
        <direction type="relative">8</direction>
        <speed>1.6</speed>
        <bullet label="petal"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
