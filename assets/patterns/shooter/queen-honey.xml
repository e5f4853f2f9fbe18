<?xml version="1.0"?>
<!-- A drop of honey that draws a thread behind it: it comes straight, so step off its line. -->
<bulletml>
  <action label="top">
    <wait>40</wait>
    <repeat><times>2</times><action>
      <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="orb"/></fire>
      <repeat><times>2+3*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">-0.13</speed><bullet label="petal"/></fire>
      </action></repeat>
      <wait>140</wait>
    </action></repeat>
  </action>
</bulletml>
