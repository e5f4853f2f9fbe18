<?xml version="1.0"?>
<!-- The prism comes apart in sunflowers of falling light: rest between two, and drift from gap to gap through each. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <repeat><times>34</times><action>
        <repeat><times>3.3+3*$rank</times><action>
          <fire><direction type="sequence">137.508</direction><speed>2.2</speed><bulletRef label="starSeed"/></fire>
        </action></repeat>
        <wait>2</wait>
      </action></repeat>
      <wait>18</wait>
      <actionRef label="rays"><param>9+15*$rank</param></actionRef>
      <wait>38-28*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="starSeed"><action>
    <changeSpeed><speed>1.15</speed><term>50</term></changeSpeed>
    <accel><vertical>0.35</vertical><term>90</term></accel>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="rays">
    <fire><direction type="aim">0</direction><speed>2.2</speed><bulletRef label="orbRay"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>2.2</speed><bulletRef label="orbRay"/></fire>
    </action></repeat>
  </action>
  <bullet label="orbRay"><action>
    <changeSpeed><speed>1.15</speed><term>50</term></changeSpeed>
    <accel><vertical>0.35</vertical><term>90</term></accel>
  </action></bullet>
</bulletml>
