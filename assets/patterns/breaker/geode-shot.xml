<?xml version="1.0"?>
<!-- One shot at the player. -->
<bulletml>
  <action label="top">
    <fire><direction type="aim">0</direction><speed>200/120</speed><bullet label="round"/></fire>
  </action>
</bulletml>
