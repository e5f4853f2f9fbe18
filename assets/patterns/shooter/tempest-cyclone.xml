<?xml version="1.0"?>
<!-- A cyclone that winds one way, falls calm and winds back: circle with it, and turn in the calm. -->
<bulletml>
  <action label="top">
    <actionRef label="spin"><param>1</param></actionRef>
    <wait>24</wait>
    <actionRef label="spin"><param>-1</param></actionRef>
  </action>
  <action label="topEye">
    <repeat><times>3</times><action>
      <wait>100</wait>
      <fire><direction type="aim">0</direction><speed>2</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <action label="spin">
    <repeat><times>22</times><action>
      <actionRef label="ring"><param>8+4*$rank</param><param>$1</param></actionRef>
      <wait>7</wait>
    </action></repeat>
  </action>
  <bullet label="dartWind"><action>
    <changeDirection><direction type="relative">55*$1</direction><term>60</term></changeDirection>
    <changeSpeed><speed>1.55</speed><term>60</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire>
      <direction type="sequence">-5.3*$2+360/($1-$1%1)</direction><speed>2.4</speed>
      <bulletRef label="dartWind"><param>$2</param></bulletRef>
    </fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="sequence">360/($1-$1%1)</direction><speed>2.4</speed>
        <bulletRef label="dartWind"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
</bulletml>
