<?xml version="1.0"?>
<!-- A fan of 7 at the player. -->
<bulletml>
  <action label="top">
    <fire><direction type="aim">-45</direction><speed>170/120</speed><bullet label="round"/></fire>
    <repeat><times>6</times><action>
      <fire><direction type="sequence">15</direction><speed>170/120</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
