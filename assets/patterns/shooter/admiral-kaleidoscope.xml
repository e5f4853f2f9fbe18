<?xml version="1.0"?>
<!-- Two mirrors turn against each other and fold their petals into a rose: stay low, and move as the folds meet. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">240</direction><speed>3</speed>
      <bulletRef label="orbMirror"><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">120</direction><speed>3</speed>
      <bulletRef label="orbMirror"><param>-1</param></bulletRef>
    </fire>
    <wait>70</wait>
    <repeat><times>3</times><action>
      <wait>70</wait>
      <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="needle"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
    <wait>30</wait>
  </action>
  <bullet label="orbMirror"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>50</wait>
    <actionRef label="ring"><param>5+3*$rank</param></actionRef>
    <repeat><times>28</times><action>
      <wait>9</wait>
      <actionRef label="ring2"><param>5+3*$rank</param><param>$1</param></actionRef>
    </action></repeat>
    <vanish/>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="absolute">0</direction><speed>1.5</speed><bullet label="petal"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.5</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
  <action label="ring2">
    <fire><direction type="sequence">8*$2+360/($1-$1%1)</direction><speed>1.5</speed><bullet label="petal"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.5</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
</bulletml>
