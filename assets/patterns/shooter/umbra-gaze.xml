<?xml version="1.0"?>
<!-- Lashes pen you in while the iris sends ring after ring: stay in your pen, and thread the rings with small steps. -->
<bulletml>
  <action label="top">
    <wait>20</wait>
    <fire><direction type="aim">15</direction><speed>2.6</speed><bullet label="needle"/></fire>
    <actionRef label="lashes"/>
    <actionRef label="glance"><param>0.35</param></actionRef>
    <actionRef label="glance"><param>-0.35</param></actionRef>
  </action>
  <action label="topIris">
    <repeat><times>3</times><action>
      <actionRef label="ring"><param>23+38*$rank</param></actionRef>
      <wait>57-31*$rank</wait>
      <actionRef label="offsetRing"><param>23+38*$rank</param></actionRef>
      <wait>57-31*$rank</wait>
    </action></repeat>
  </action>
  <action label="glance">
    <repeat><times>16</times><action>
      <wait>8</wait>
      <fire><direction type="sequence">30+$1</direction><speed>2.6</speed><bullet label="needle"/></fire>
      <actionRef label="lashes"/>
    </action></repeat>
  </action>
  <action label="lashes">
    <repeat><times>11</times><action>
      <fire><direction type="sequence">30</direction><speed>2.6</speed><bullet label="needle"/></fire>
    </action></repeat>
  </action>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">0</direction><speed>1.3</speed><bullet label="petal"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.3</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
  <action label="offsetRing">
    <fire><direction type="aim">180/($1-$1%1)</direction><speed>1.3</speed><bullet label="petal"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.3</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
</bulletml>
