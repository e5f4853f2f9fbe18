<?xml version="1.0"?>
<!-- One shot straight down. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>340/120</speed><bullet label="needle"/></fire>
  </action>
</bulletml>
