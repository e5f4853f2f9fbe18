<?xml version="1.0"?>
<!-- A sting that creeps out and then lunges along its line: leave the line while it is slow. -->
<bulletml>
  <action label="top">
    <wait>110</wait>
    <repeat><times>1+1.2*$rank</times><action>
      <fire><direction type="aim">0</direction><speed>0.5</speed><bulletRef label="needleSting"/></fire>
      <repeat><times>2+2*$rank</times><action>
        <wait>6</wait>
        <fire><direction type="sequence">0</direction><speed>0.5</speed><bulletRef label="needleSting"/></fire>
      </action></repeat>
      <wait>120</wait>
    </action></repeat>
  </action>
  <bullet label="needleSting"><action>
    <wait>30</wait>
    <changeSpeed><speed>2.2</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>
