<?xml version="1.0"?>
<!-- Bolts that fork three times on their way down: the forking ends half-way, so read them from there. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="strike"><param>0</param></actionRef>
      <actionRef label="strike"><param>26</param></actionRef>
    </action></repeat>
  </action>
  <action label="strike">
    <fire><direction type="aim">-$1-52</direction><speed>2.2</speed><bulletRef label="needleTrunk"/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">52</direction><speed>2.2</speed><bulletRef label="needleTrunk"/></fire>
    </action></repeat>
    <repeat><times>2+$rank</times><action>
      <wait>5</wait>
      <fire><direction type="sequence">-104</direction><speed>2.2</speed><bulletRef label="needleTrunk"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">52</direction><speed>2.2</speed><bulletRef label="needleTrunk"/></fire>
      </action></repeat>
    </action></repeat>
    <wait>65-20*$rank</wait>
  </action>
  <bullet label="needleTrunk"><action>
    <wait>20</wait>
    <fire><direction type="relative">-24</direction><speed>2.2</speed><bulletRef label="needleBough"/></fire>
    <fire><direction type="relative">24</direction><speed>2.2</speed><bulletRef label="needleBough"/></fire>
    <vanish/>
  </action></bullet>
  <bullet label="needleBough"><action>
    <wait>20</wait>
    <fire><direction type="relative">-15</direction><speed>2.1</speed><bulletRef label="needleTwig"/></fire>
    <fire><direction type="relative">15</direction><speed>2.1</speed><bulletRef label="needleTwig"/></fire>
    <vanish/>
  </action></bullet>
  <bullet label="needleTwig"><action>
    <wait>20</wait>
    <fire><direction type="relative">-9</direction><speed>1.8</speed><bullet label="needle"/></fire>
    <fire><direction type="relative">9</direction><speed>1.8</speed><bullet label="needle"/></fire>
    <vanish/>
  </action></bullet>
</bulletml>
