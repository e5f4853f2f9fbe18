<?xml version="1.0"?>
<!-- Short rows of needles, aimed: a step aside lets a whole row pass. -->
<bulletml>
  <action label="top">
    <wait>50</wait>
    <repeat><times>2</times><action>
      <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="needle"/></fire>
      <repeat><times>2+$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
      </action></repeat>
      <wait>100</wait>
    </action></repeat>
  </action>
</bulletml>
