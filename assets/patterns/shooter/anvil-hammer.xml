<?xml version="1.0"?>
<!-- Hammers fall left, right and centre, and ring where they stop: keep low, and take one shock at a time. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">235</direction><speed>3.4</speed><bulletRef label="orbHammer"/></fire>
    <wait>70-22*$rank</wait>
    <fire><direction type="absolute">125</direction><speed>3.4</speed><bulletRef label="orbHammer"/></fire>
    <wait>70-22*$rank</wait>
    <fire><direction type="absolute">180</direction><speed>2.4</speed><bulletRef label="orbHammer"/></fire>
    <wait>50</wait>
  </action>
  <bullet label="orbHammer"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>62</wait>
    <actionRef label="ring"><param>20+12*$rank</param></actionRef>
    <actionRef label="ring2"><param>20+12*$rank</param></actionRef>
    <actionRef label="offsetRing"><param>10+6*$rank</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="dart"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.7</speed><bullet label="dart"/></fire>
    </action></repeat>
  </action>
  <action label="ring2">
    <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="dart"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.5</speed><bullet label="dart"/></fire>
    </action></repeat>
  </action>
  <action label="offsetRing">
    <fire><direction type="aim">180/($1-$1%1)</direction><speed>1.05</speed><bullet label="round"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.05</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
