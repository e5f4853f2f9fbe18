<?xml version="1.0"?>
<!-- A rolling salute from the outer guns, swept in across the field: pass between two rounds. -->
<bulletml>
  <action label="top">
    <wait>80</wait>
    <fire><direction type="absolute">165</direction><speed>1.6</speed><bullet label="star"/></fire>
    <repeat><times>6+4*$rank</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">63/(6+4*$rank)</direction><speed>1.6</speed><bullet label="star"/></fire>
    </action></repeat>
  </action>
</bulletml>
