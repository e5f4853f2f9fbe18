<?xml version="1.0"?>
<!-- A tongue of flame that follows you: lead it one way with small steps. -->
<bulletml>
  <action label="top">
    <wait>60</wait>
    <repeat><times>5+3*$rank</times><action>
      <fire><direction type="aim">0</direction><speed>2.2</speed><bullet label="dart"/></fire>
      <wait>12</wait>
    </action></repeat>
  </action>
</bulletml>
