<?xml version="1.0"?>
<!-- A flurry of hailstones, scattered around you: be elsewhere, or pick through the stragglers. -->
<bulletml>
  <action label="top">
    <wait>50</wait>
    <repeat><times>4+5*$rank</times><action>
      <fire><direction type="aim">-14+28*$rand</direction><speed>1.4+0.6*$rand</speed><bullet label="star"/></fire>
      <wait>4</wait>
    </action></repeat>
  </action>
</bulletml>
