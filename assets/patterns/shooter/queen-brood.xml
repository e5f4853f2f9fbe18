<?xml version="1.0"?>
<!-- Eggs are laid in an arc and hatch in turn, each into a wheel with a spoke at you: keep stepping the same way. -->
<bulletml>
  <action label="top">
    <actionRef label="clutch"><param>1</param></actionRef>
    <wait>68-21*$rank</wait>
    <actionRef label="clutch"><param>-1</param></actionRef>
    <wait>30</wait>
  </action>
  <action label="clutch">
    <fire><direction type="absolute">180+80*$1</direction><speed>4</speed><bulletRef label="orbEgg"/></fire>
    <repeat><times>4</times><action>
      <wait>24</wait>
      <fire><direction type="sequence">-40*$1</direction><speed type="sequence">0</speed><bulletRef label="orbEgg"/></fire>
    </action></repeat>
  </action>
  <bullet label="orbEgg"><action>
    <changeSpeed><speed>0</speed><term>44</term></changeSpeed>
    <wait>70</wait>
    <actionRef label="ring"><param>12+7*$rank</param></actionRef>
    <actionRef label="ring2"><param>12+7*$rank</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="petal"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.5</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
  <action label="ring2">
    <fire><direction type="aim">0</direction><speed>1.35</speed><bullet label="petal"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.35</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
</bulletml>
