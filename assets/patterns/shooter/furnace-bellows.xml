<?xml version="1.0"?>
<!-- Rings are blown out, drawn back and blown out harder: pick your gap while they hang. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="breath"><param>15.5+23*$rank</param></actionRef>
      <wait>75-41*$rank</wait>
    </action></repeat>
  </action>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="breath">
    <fire><direction type="aim">0</direction><speed>3</speed><bulletRef label="petalBreath"/></fire>
    <actionRef label="ring"><param>$1</param></actionRef>
    <repeat><times>3</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>3</speed><bulletRef label="petalBreath"/></fire>
      <actionRef label="ring"><param>$1</param></actionRef>
    </action></repeat>
  </action>
  <action label="ring">
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>3</speed><bulletRef label="petalBreath"/></fire>
    </action></repeat>
  </action>
  <bullet label="petalBreath"><action>
    <changeSpeed><speed>-0.8</speed><term>56</term></changeSpeed>
    <wait>62</wait>
    <changeSpeed><speed>1.6</speed><term>40</term></changeSpeed>
  </action></bullet>
</bulletml>
