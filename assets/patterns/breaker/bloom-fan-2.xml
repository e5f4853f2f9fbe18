<?xml version="1.0"?>
<!-- A fan of 5 straight down. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">130</direction><speed>160/120</speed><bullet label="round"/></fire>
    <repeat><times>4</times><action>
      <fire><direction type="sequence">25</direction><speed>160/120</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
