<?xml version="1.0"?>
<!-- A fan of 2 at the player. -->
<bulletml>
  <action label="top">
    <fire><direction type="aim">-20</direction><speed>170/120</speed><bullet label="round"/></fire>
    <repeat><times>1</times><action>
      <fire><direction type="sequence">40</direction><speed>170/120</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
