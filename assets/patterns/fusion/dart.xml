<?xml version="1.0"?>
<!-- One shot at the player. -->
<bulletml>
  <action label="top">
    <fire><direction type="aim">0</direction><speed>250/120</speed><bullet label="dart"/></fire>
  </action>
</bulletml>
