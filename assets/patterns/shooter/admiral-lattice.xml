<?xml version="1.0"?>
<!-- Tenders lay rows of crosses, each row over the gaps of the last: weave from gap to gap. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="row"><param>5</param></actionRef>
      <actionRef label="row"><param>4</param></actionRef>
    </action></repeat>
  </action>
  <action label="topFlag">
    <repeat><times>2</times><action>
      <wait>140</wait>
      <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <!-- $1 is the number of crosses. -->
  <action label="row">
    <fire><direction type="absolute">90</direction><speed>-1.9*($1-1)</speed><bulletRef label="starTender"/></fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="absolute">90</direction><speed type="sequence">3.8</speed>
        <bulletRef label="starTender"/>
      </fire>
    </action></repeat>
    <wait>96-52*$rank</wait>
  </action>
  <bullet label="starTender"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>52</wait>
    <actionRef label="arms"><param>1.1</param></actionRef>
    <actionRef label="arms"><param>2.2</param></actionRef>
    <wait>21</wait>
    <accel><vertical>1.3</vertical><term>24</term></accel>
  </action></bullet>
  <action label="arms">
    <fire><direction type="absolute">35</direction><speed>$1</speed><bulletRef label="roundMesh"/></fire>
    <fire><direction type="absolute">-35</direction><speed>$1</speed><bulletRef label="roundMesh"/></fire>
    <fire><direction type="absolute">145</direction><speed>$1</speed><bulletRef label="roundMesh"/></fire>
    <fire><direction type="absolute">-145</direction><speed>$1</speed><bulletRef label="roundMesh"/></fire>
  </action>
  <bullet label="roundMesh"><action>
    <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
    <wait>21</wait>
    <accel><vertical>1.3</vertical><term>24</term></accel>
  </action></bullet>
</bulletml>
