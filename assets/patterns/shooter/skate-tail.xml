<?xml version="1.0"?>
<!-- A tail that cracks from side to side, its tip faster than its root: slip between two beads, and mind the barb. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="lash"><param>1</param></actionRef>
      <actionRef label="barb"/>
      <actionRef label="lash"><param>-1</param></actionRef>
      <actionRef label="barb"/>
    </action></repeat>
  </action>
  <action label="lash">
    <fire><direction type="aim">-66*$1</direction><speed>1.1</speed><bullet label="petal"/></fire>
    <repeat><times>14+8*$rank</times><action>
      <wait>2</wait>
      <fire>
        <direction type="sequence">$1*132/(14+8*$rank)</direction><speed type="sequence">1/(14+8*$rank)-0.1</speed>
        <bullet label="petal"/>
      </fire>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.1</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
  <action label="barb">
    <wait>14</wait>
    <fire><direction type="aim">0</direction><speed>1.9</speed><bullet label="orb"/></fire>
    <wait>22</wait>
  </action>
</bulletml>
