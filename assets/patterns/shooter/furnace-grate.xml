<?xml version="1.0"?>
<!-- Bars slide out and drop as a grate, with a gap that walks sideways: follow the gap. -->
<bulletml>
  <action label="top">
    <actionRef label="grate"><param>8</param></actionRef>
    <actionRef label="grate"><param>6</param></actionRef>
    <actionRef label="grate"><param>4</param></actionRef>
    <actionRef label="grate"><param>6</param></actionRef>
    <actionRef label="grate"><param>8</param></actionRef>
    <actionRef label="grate"><param>10</param></actionRef>
  </action>
  <action label="topPoker">
    <repeat><times>2</times><action>
      <wait>170</wait>
      <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <action label="grate">
    <fire><direction type="absolute">90</direction><speed>-6.9</speed><bulletRef label="roundBar"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="absolute">90</direction><speed type="sequence">0.78</speed><bulletRef label="roundBar"/></fire>
    </action></repeat>
    <fire><direction type="absolute">90</direction><speed type="sequence">2.3</speed><bulletRef label="roundBar"/></fire>
    <repeat><times>16-$1</times><action>
      <fire><direction type="absolute">90</direction><speed type="sequence">0.78</speed><bulletRef label="roundBar"/></fire>
    </action></repeat>
    <wait>93-51*$rank</wait>
  </action>
  <bullet label="roundBar"><action>
    <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    <wait>64</wait>
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.3</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>
