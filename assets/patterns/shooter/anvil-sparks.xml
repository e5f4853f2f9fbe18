<?xml version="1.0"?>
<!-- Each blow throws a fountain of sparks, and a slug at you: stand between two jets, and shift for the next blow. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="blow"><param>6</param></actionRef>
      <actionRef label="blow"><param>7</param></actionRef>
    </action></repeat>
  </action>
  <!-- $1 is the number of jets. -->
  <action label="blow">
    <repeat><times>5+3*$rank</times><action>
      <fire><direction type="absolute">90</direction><speed>-0.42*($1-1)</speed><bulletRef label="starSpark"/></fire>
      <repeat><times>$1-1</times><action>
        <fire>
          <direction type="absolute">90</direction><speed type="sequence">0.84</speed>
          <bulletRef label="starSpark"/>
        </fire>
      </action></repeat>
      <wait>9</wait>
    </action></repeat>
    <wait>20</wait>
    <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="orb"/></fire>
    <wait>24-20*$rank</wait>
  </action>
  <bullet label="starSpark"><action>
    <changeSpeed><speed>0</speed><term>170</term></changeSpeed>
    <accel><vertical>-1.3</vertical><term>1</term></accel>
    <wait>1</wait>
    <accel><vertical>1.5</vertical><term>100</term></accel>
  </action></bullet>
</bulletml>
