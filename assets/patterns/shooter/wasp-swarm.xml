<?xml version="1.0"?>
<!-- Two files of workers loop the loop and dart at you one by one: keep stepping the same way. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <repeat><times>10+6*$rank</times><action>
        <fire>
          <direction type="absolute">110</direction><speed>2.2</speed>
          <bulletRef label="dartWorker"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="absolute">250</direction><speed>2.2</speed>
          <bulletRef label="dartWorker"><param>-1</param></bulletRef>
        </fire>
        <wait>7</wait>
      </action></repeat>
      <wait>70-44*$rank</wait>
    </action></repeat>
  </action>
  <action label="topHum">
    <repeat><times>4</times><action>
      <actionRef label="ring"><param>18+14*$rank</param></actionRef>
      <wait>80</wait>
    </action></repeat>
  </action>
  <bullet label="dartWorker"><action>
    <wait>34</wait>
    <changeDirection><direction type="sequence">-5*$1</direction><term>56</term></changeDirection>
    <wait>56</wait>
    <changeDirection><direction type="aim">0</direction><term>6</term></changeDirection>
    <changeSpeed><speed>1.7</speed><term>20</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">180/($1-$1%1)</direction><speed>1.2</speed><bullet label="round"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.2</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
