<?xml version="1.0"?>
<!-- Rings are blown out, drawn back and blown out harder: pick your gap while they hang. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="breath"><param>0</param></actionRef>
      <wait>12</wait>
      <actionRef label="breath"><param>2.5</param></actionRef>
      <wait>12</wait>
      <actionRef label="breath"><param>5</param></actionRef>
      <wait>86-27*$rank</wait>
    </action></repeat>
  </action>
  <action label="breath">
    <actionRef label="ring"><param>22+13*$rank</param><param>$1</param></actionRef>
  </action>
  <bullet label="petalBreath"><action>
    <changeSpeed><speed>-0.8</speed><term>56</term></changeSpeed>
    <wait>62</wait>
    <changeSpeed><speed>1.9</speed><term>40</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">$2</direction><speed>3</speed><bulletRef label="petalBreath"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>3</speed><bulletRef label="petalBreath"/></fire>
    </action></repeat>
  </action>
</bulletml>
