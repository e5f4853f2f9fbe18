<?xml version="1.0"?>
<!-- A flower whose petals curl both ways and cross: sit in a diamond, and move as it closes. -->
<bulletml>
  <action label="top">
    <repeat><times>4</times><action>
      <actionRef label="bloom"/>
      <wait>81-25*$rank</wait>
    </action></repeat>
  </action>
  <action label="topPollen">
    <repeat><times>3</times><action>
      <wait>90</wait>
      <fire><direction type="aim">-9</direction><speed>2</speed><bullet label="star"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">9</direction><speed>2</speed><bullet label="star"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="bloom">
    <repeat><times>3</times><action>
      <actionRef label="ring"><param>10+6*$rank</param></actionRef>
      <actionRef label="ring2"><param>10+6*$rank</param></actionRef>
      <wait>7</wait>
    </action></repeat>
  </action>
  <bullet label="petalCurl"><action>
    <changeDirection><direction type="relative">70*$1</direction><term>80</term></changeDirection>
    <changeSpeed><speed>1.4</speed><term>80</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire>
      <direction type="absolute">0</direction><speed>2.2</speed>
      <bulletRef label="petalCurl"><param>1</param></bulletRef>
    </fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="sequence">360/($1-$1%1)</direction><speed>2.2</speed>
        <bulletRef label="petalCurl"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <action label="ring2">
    <fire>
      <direction type="absolute">0</direction><speed>2.2</speed>
      <bulletRef label="petalCurl"><param>-1</param></bulletRef>
    </fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="sequence">360/($1-$1%1)</direction><speed>2.2</speed>
        <bulletRef label="petalCurl"><param>-1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
</bulletml>
