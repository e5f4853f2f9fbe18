<?xml version="1.0"?>
<!-- A whirlpool whose arms roll past one by one: cross each where its petals have drawn apart. -->
<bulletml>
  <action label="top">
    <repeat><times>36</times><action>
      <actionRef label="ring"><param>5+2*$rank</param></actionRef>
      <wait>8</wait>
    </action></repeat>
  </action>
  <action label="topPearls">
    <repeat><times>3</times><action>
      <wait>85</wait>
      <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="sequence">7.5+360/($1-$1%1)</direction><speed>1.45</speed><bullet label="petal"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.45</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
</bulletml>
