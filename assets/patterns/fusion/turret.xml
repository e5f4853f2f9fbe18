<?xml version="1.0"?>
<!-- A fan of 3 at the player. -->
<bulletml>
  <action label="top">
    <fire><direction type="aim">-16</direction><speed>190/120</speed><bullet label="round"/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">16</direction><speed>190/120</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
