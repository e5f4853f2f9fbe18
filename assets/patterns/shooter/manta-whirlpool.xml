<?xml version="1.0"?>
<!-- A whirlpool whose three arms roll past one by one: cross each where its petals have drawn apart. -->
<bulletml>
  <action label="top">
    <repeat><times>54</times><action>
      <actionRef label="arms"><param>3+1.5*$rank</param></actionRef>
      <wait>5</wait>
    </action></repeat>
  </action>
  <action label="topPearls">
    <repeat><times>3</times><action>
      <wait>85</wait>
      <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="arms">
    <fire><direction type="sequence">8+360/($1-$1%1)</direction><speed>1.5</speed><bullet label="petal"/></fire>
    <actionRef label="wake"/>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.5</speed><bullet label="petal"/></fire>
      <actionRef label="wake"/>
    </action></repeat>
  </action>
  <action label="wake">
    <repeat><times>2</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">-0.07</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
</bulletml>
