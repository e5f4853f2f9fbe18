<?xml version="1.0"?>
<!-- One shot at the player, 5 times. -->
<bulletml>
  <action label="top">
    <repeat><times>5</times><action>
      <fire><direction type="aim">0</direction><speed>330/120</speed><bullet label="needle"/></fire>
      <wait>15</wait>
    </action></repeat>
  </action>
</bulletml>
