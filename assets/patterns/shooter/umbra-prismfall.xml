<?xml version="1.0"?>
<!-- The prism comes apart in a sunflower of falling light: its seeds are evenly spaced, so drift from gap to gap. -->
<bulletml>
  <action label="top">
    <repeat><times>130</times><action>
      <repeat><times>3+$rank</times><action>
        <fire><direction type="sequence">137.508</direction><speed>2.2</speed><bulletRef label="starSeed"/></fire>
      </action></repeat>
      <wait>2</wait>
    </action></repeat>
  </action>
  <action label="topCore">
    <repeat><times>3</times><action>
      <wait>80</wait>
      <fire><direction type="aim">0</direction><speed>1.9</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <bullet label="starSeed"><action>
    <changeSpeed><speed>1.15</speed><term>50</term></changeSpeed>
    <accel><vertical>0.35</vertical><term>90</term></accel>
  </action></bullet>
</bulletml>
