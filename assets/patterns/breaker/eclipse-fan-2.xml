<?xml version="1.0"?>
<!-- A fan of 5 straight down, 3 times. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <fire><direction type="absolute">126</direction><speed>200/120</speed><bullet label="round"/></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">27</direction><speed>200/120</speed><bullet label="round"/></fire>
      </action></repeat>
      <wait>27</wait>
    </action></repeat>
  </action>
</bulletml>
