<?xml version="1.0"?>
<!-- A fan of 3 straight down. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">162</direction><speed>270/120</speed><bullet label="round"/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">18</direction><speed>270/120</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
