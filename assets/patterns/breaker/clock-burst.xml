<?xml version="1.0"?>
<!-- One shot straight down, 4 times. -->
<bulletml>
  <action label="top">
    <repeat><times>4</times><action>
      <fire><direction type="absolute">180</direction><speed>260/120</speed><bullet label="dart"/></fire>
      <wait>18</wait>
    </action></repeat>
  </action>
</bulletml>
