<?xml version="1.0"?>
<!-- A swarm circles out, hovers and darts at where you are: wait until it turns, then move well aside. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="ring"><param>14+8*$rank</param></actionRef>
      <wait>20</wait>
      <actionRef label="offsetRing"><param>22+13*$rank</param></actionRef>
      <wait>86-27*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="dartWorker"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>44</wait>
    <changeDirection><direction type="aim">0</direction><term>10</term></changeDirection>
    <wait>16</wait>
    <changeSpeed><speed>2.3</speed><term>30</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="absolute">0</direction><speed>3</speed><bulletRef label="dartWorker"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>3</speed><bulletRef label="dartWorker"/></fire>
    </action></repeat>
  </action>
  <action label="offsetRing">
    <fire><direction type="aim">180/($1-$1%1)</direction><speed>1.2</speed><bullet label="round"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.2</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
