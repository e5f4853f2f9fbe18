<?xml version="1.0"?>
<!-- One shot at the player, 3 times. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <fire><direction type="aim">0</direction><speed>380/120</speed><bullet label="needle"/></fire>
      <wait>12</wait>
    </action></repeat>
  </action>
</bulletml>
