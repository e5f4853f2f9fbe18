<?xml version="1.0"?>
<!-- Three forked bolts are drawn, hang, and fly apart limb by limb: pick the gap between two twigs while they hang. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="strike"><param>0</param></actionRef>
      <actionRef label="strike"><param>14</param></actionRef>
    </action></repeat>
  </action>
  <action label="strike">
    <fire><direction type="aim">$1-62</direction><speed>5</speed><bulletRef label="starTrunk"/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">62</direction><speed>5</speed><bulletRef label="starTrunk"/></fire>
    </action></repeat>
    <wait>101-55*$rank</wait>
  </action>
  <bullet label="starTrunk"><action>
    <actionRef label="limb"><param>58</param></actionRef>
    <fire><direction type="relative">-22</direction><speed>5</speed><bulletRef label="starBough"/></fire>
    <fire><direction type="relative">22</direction><speed>5</speed><bulletRef label="starBough"/></fire>
    <vanish/>
  </action></bullet>
  <bullet label="starBough"><action>
    <actionRef label="limb"><param>50</param></actionRef>
    <fire><direction type="relative">-15</direction><speed>5</speed><bulletRef label="starTwig"/></fire>
    <fire><direction type="relative">15</direction><speed>5</speed><bulletRef label="starTwig"/></fire>
    <vanish/>
  </action></bullet>
  <bullet label="starTwig"><action>
    <actionRef label="limb"><param>42</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 is the time left until the bolt flies apart. -->
  <action label="limb">
    <fire>
      <direction type="relative">0</direction><speed>0.02</speed>
      <bulletRef label="needleSpark"><param>$1</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="relative">0</direction><speed>0.02</speed>
      <bulletRef label="needleSpark"><param>$1-2</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="relative">0</direction><speed>0.02</speed>
      <bulletRef label="needleSpark"><param>$1-4</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="relative">0</direction><speed>0.02</speed>
      <bulletRef label="needleSpark"><param>$1-6</param></bulletRef>
    </fire>
    <wait>2</wait>
  </action>
  <bullet label="needleSpark"><action>
    <wait>$1</wait>
    <changeSpeed><speed>1.9</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>
