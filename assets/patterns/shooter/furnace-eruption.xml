<?xml version="1.0"?>
<!-- Twin lava bombs burst into drooping stars, around an aimed jet: stand between two rays of the nearer. -->
<bulletml>
  <action label="top">
    <actionRef label="bombs"><param>3.8</param><param>0</param></actionRef>
    <actionRef label="bombs"><param>2.2</param><param>15</param></actionRef>
    <actionRef label="bombs"><param>3.8</param><param>15</param></actionRef>
  </action>
  <action label="topJet">
    <repeat><times>2</times><action>
      <wait>140</wait>
      <fire><direction type="aim">0</direction><speed>1.4</speed><bullet label="needle"/></fire>
      <repeat><times>1+3*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="bombs">
    <fire>
      <direction type="absolute">115</direction><speed>$1</speed>
      <bulletRef label="orbBomb"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">245</direction><speed>$1</speed>
      <bulletRef label="orbBomb"><param>-$2</param></bulletRef>
    </fire>
    <wait>132-72*$rank</wait>
  </action>
  <bullet label="orbBomb"><action>
    <changeSpeed><speed>0</speed><term>55</term></changeSpeed>
    <wait>58</wait>
    <actionRef label="burst"><param>8+13*$rank</param><param>$1</param></actionRef>
    <vanish/>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="burst">
    <fire><direction type="absolute">$2</direction><speed>1.2</speed><bulletRef label="starLava"/></fire>
    <actionRef label="ray"/>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.2</speed><bulletRef label="starLava"/></fire>
      <actionRef label="ray"/>
    </action></repeat>
  </action>
  <action label="ray">
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">-0.07</speed>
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
