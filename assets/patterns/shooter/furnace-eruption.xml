<?xml version="1.0"?>
<!-- Lava bombs burst into drooping stars, left and right, around an aimed jet: stand between two rays of the nearest. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="bomb"><param>-100</param><param>3.6</param></actionRef>
      <actionRef label="bomb"><param>100</param><param>3.6</param></actionRef>
    </action></repeat>
  </action>
  <action label="topJet">
    <repeat><times>2</times><action>
      <wait>130</wait>
      <fire><direction type="aim">0</direction><speed>1.4</speed><bullet label="needle"/></fire>
      <repeat><times>1+3*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="bomb">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bulletRef label="orbBomb"/></fire>
    <wait>80-24*$rank</wait>
  </action>
  <bullet label="orbBomb"><action>
    <changeSpeed><speed>0</speed><term>55</term></changeSpeed>
    <wait>58</wait>
    <actionRef label="burst"><param>12+7*$rank</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="burst">
    <fire><direction type="aim">0</direction><speed>1.35</speed><bulletRef label="starLava"/></fire>
    <actionRef label="ray"/>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.35</speed><bulletRef label="starLava"/></fire>
      <actionRef label="ray"/>
    </action></repeat>
  </action>
  <action label="ray">
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">-0.1</speed>
        <bulletRef label="roundLava"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="starLava"><action>
    <accel><vertical>0.7</vertical><term>120</term></accel>
  </action></bullet>
  <bullet label="roundLava"><action>
    <accel><vertical>0.7</vertical><term>120</term></accel>
  </action></bullet>
</bulletml>
