<?xml version="1.0"?>
<!-- Rings that spread and slow like ripples, every other one aimed: take one small step for each. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="ring"><param>30+16*$rank</param></actionRef>
      <wait>36</wait>
      <actionRef label="offsetRing"><param>30+16*$rank</param></actionRef>
      <wait>36</wait>
    </action></repeat>
  </action>
  <bullet label="roundRipple"><action>
    <changeSpeed><speed>1.3</speed><term>50</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">0</direction><speed>2.6</speed><bulletRef label="roundRipple"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>2.6</speed><bulletRef label="roundRipple"/></fire>
    </action></repeat>
  </action>
  <action label="offsetRing">
    <fire><direction type="aim">180/($1-$1%1)</direction><speed>2.6</speed><bulletRef label="roundRipple"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>2.6</speed><bulletRef label="roundRipple"/></fire>
    </action></repeat>
  </action>
</bulletml>
