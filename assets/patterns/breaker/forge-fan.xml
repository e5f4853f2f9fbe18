<?xml version="1.0"?>
<!-- A fan of 4 straight down, 2 times. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <fire><direction type="absolute">144</direction><speed>210/120</speed><bullet label="round"/></fire>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">24</direction><speed>210/120</speed><bullet label="round"/></fire>
      </action></repeat>
      <wait>30</wait>
    </action></repeat>
  </action>
</bulletml>
