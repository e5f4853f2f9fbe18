<?xml version="1.0"?>
<!-- One shot at the player, 2 times. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <fire><direction type="aim">0</direction><speed>340/120</speed><bullet label="needle"/></fire>
      <wait>18</wait>
    </action></repeat>
  </action>
</bulletml>
