<?xml version="1.0"?>
<!-- A fan of 4 at the player, 2 times. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <fire><direction type="aim">-45</direction><speed>190/120</speed><bullet label="round"/></fire>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">30</direction><speed>190/120</speed><bullet label="round"/></fire>
      </action></repeat>
      <wait>33</wait>
    </action></repeat>
  </action>
</bulletml>
