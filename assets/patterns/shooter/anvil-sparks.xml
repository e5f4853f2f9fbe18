<?xml version="1.0"?>
<!-- Each blow throws two sheaves of sparks that arc and fall, and a slug at you: watch where the arcs land. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="blow"><param>0</param></actionRef>
      <actionRef label="blow"><param>4</param></actionRef>
    </action></repeat>
  </action>
  <action label="blow">
    <actionRef label="sheaf"><param>$1</param><param>1.5</param></actionRef>
    <actionRef label="sheaf"><param>$1+4</param><param>1</param></actionRef>
    <fire><direction type="aim">0</direction><speed>1.9</speed><bullet label="dart"/></fire>
    <repeat><times>2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet label="dart"/></fire>
    </action></repeat>
    <wait>75-23*$rank</wait>
  </action>
  <action label="sheaf">
    <actionRef label="ring"><param>17+10*$rank</param><param>$1</param><param>$2</param></actionRef>
  </action>
  <bullet label="starSpark"><action>
    <accel><vertical>1.5</vertical><term>100</term></accel>
    <changeSpeed><speed type="relative">-0.45</speed><term>100</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="absolute">$2</direction><speed>$3</speed><bulletRef label="starSpark"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>$3</speed><bulletRef label="starSpark"/></fire>
    </action></repeat>
  </action>
</bulletml>
