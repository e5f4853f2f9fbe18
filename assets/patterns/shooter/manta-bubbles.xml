<?xml version="1.0"?>
<!-- Bubbles that drift out and pop high up: their drops have spread wide by the time they reach you. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <repeat><times>2</times><action>
      <fire><direction type="absolute">150</direction><speed>2</speed><bulletRef label="orbBubble"/></fire>
      <wait>120</wait>
    </action></repeat>
  </action>
  <bullet label="orbBubble"><action>
    <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    <wait>70</wait>
    <actionRef label="ring"><param>7+4*$rank</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">0</direction><speed>1.3</speed><bullet label="round"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.3</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
