<?xml version="1.0"?>
<!-- Fans of spray from the wing tips, aimed: find a gap in the first, and the second misses too. -->
<bulletml>
  <action label="top">
    <wait>60</wait>
    <repeat><times>2</times><action>
      <actionRef label="fan"><param>1+$rank</param></actionRef>
      <actionRef label="fan2"><param>1+$rank</param></actionRef>
      <wait>120</wait>
    </action></repeat>
  </action>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="fan">
    <fire><direction type="aim">-16*($1-$1%1)</direction><speed>1.9</speed><bullet label="dart"/></fire>
    <repeat><times>2*($1-$1%1)</times><action>
      <fire><direction type="sequence">16</direction><speed>1.9</speed><bullet label="dart"/></fire>
    </action></repeat>
  </action>
  <action label="fan2">
    <fire><direction type="aim">-16*($1-$1%1)</direction><speed>1.7</speed><bullet label="dart"/></fire>
    <repeat><times>2*($1-$1%1)</times><action>
      <fire><direction type="sequence">16</direction><speed>1.7</speed><bullet label="dart"/></fire>
    </action></repeat>
  </action>
</bulletml>
