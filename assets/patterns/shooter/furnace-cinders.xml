<?xml version="1.0"?>
<!-- Cinders tossed from the chimneys, which fall in a slanting row: stand between two. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <repeat><times>2</times><action>
      <fire><direction type="absolute">-40</direction><speed>1.2</speed><bulletRef label="starCinder"/></fire>
      <repeat><times>3+3*$rank</times><action>
        <wait>8</wait>
        <fire><direction type="sequence">24</direction><speed>1.2</speed><bulletRef label="starCinder"/></fire>
      </action></repeat>
      <wait>110</wait>
    </action></repeat>
  </action>
  <bullet label="starCinder"><action>
    <accel><vertical>2.4</vertical><term>130</term></accel>
  </action></bullet>
</bulletml>
