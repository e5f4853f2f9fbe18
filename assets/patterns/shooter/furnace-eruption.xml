<?xml version="1.0"?>
<!-- Lava bombs burst into drooping umbrellas, around an aimed jet: read the nearest umbrella, not the sky. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="bomb"><param>-80</param><param>3.6</param></actionRef>
      <actionRef label="bomb"><param>50</param><param>1.8</param></actionRef>
      <actionRef label="bomb"><param>-50</param><param>1.8</param></actionRef>
      <actionRef label="bomb"><param>80</param><param>3.6</param></actionRef>
    </action></repeat>
  </action>
  <action label="topJet">
    <repeat><times>2</times><action>
      <wait>130</wait>
      <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="needle"/></fire>
      <repeat><times>4+2*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.18</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="bomb">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bulletRef label="orbBomb"/></fire>
    <wait>43-13*$rank</wait>
  </action>
  <bullet label="orbBomb"><action>
    <changeSpeed><speed>0</speed><term>55</term></changeSpeed>
    <wait>58</wait>
    <actionRef label="ring"><param>17+10*$rank</param></actionRef>
    <vanish/>
  </action></bullet>
  <bullet label="roundLava"><action>
    <accel><vertical>1.3</vertical><term>90</term></accel>
    <changeSpeed><speed>0.6</speed><term>120</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="absolute">360*$rand</direction><speed>1</speed><bulletRef label="roundLava"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1</speed><bulletRef label="roundLava"/></fire>
    </action></repeat>
  </action>
</bulletml>
