<?xml version="1.0"?>
<!-- Eggs are laid in rows and swell as they fall: weave between the shells, and shoot the divers. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="clutch"><param>4</param></actionRef>
      <actionRef label="clutch"><param>3</param></actionRef>
    </action></repeat>
  </action>
  <!-- $1 is the number of eggs. -->
  <action label="clutch">
    <fire><direction type="absolute">90</direction><speed>-2.2*($1-1)</speed><bulletRef label="orbEgg"/></fire>
    <repeat><times>$1-1</times><action>
      <wait>9</wait>
      <fire><direction type="absolute">90</direction><speed type="sequence">4.4</speed><bulletRef label="orbEgg"/></fire>
    </action></repeat>
    <wait>102-56*$rank</wait>
  </action>
  <bullet label="orbEgg"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>52</wait>
    <actionRef label="shell"><param>9+4*$rank</param></actionRef>
    <accel><vertical>1.25</vertical><term>30</term></accel>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="shell">
    <fire><direction type="absolute">0</direction><speed>1.1</speed><bulletRef label="petalShell"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.1</speed><bulletRef label="petalShell"/></fire>
    </action></repeat>
  </action>
  <bullet label="petalShell"><action>
    <changeSpeed><speed>0.02</speed><term>22</term></changeSpeed>
    <accel><vertical>1.25</vertical><term>30</term></accel>
  </action></bullet>
</bulletml>
