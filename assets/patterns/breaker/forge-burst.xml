<?xml version="1.0"?>
<!-- One shot straight down, 3 times. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <fire><direction type="absolute">180</direction><speed>360/120</speed><bullet label="needle"/></fire>
      <wait>11</wait>
    </action></repeat>
  </action>
</bulletml>
